// iOS opens the share sheet only inside the tap, and Flet's client can only open an address there.
// So Python hands the picture over beforehand, and its button opens this address.
(() => {
  const SHARE = "about:blank#share-picture", open = window.open;
  let file;
  line.on("picture", ({ name, png }) => {
    file = new File([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))], name, { type: "image/png" });
  });

  function save() {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  }

  window.open = (address, ...rest) => {
    if (address !== SHARE) return open.call(window, address, ...rest);
    if (!navigator.canShare?.({ files: [file] })) save();
    // The user closed the sheet, or it is open already.
    else navigator.share({ files: [file] }).catch(({ name }) => ["AbortError", "InvalidStateError"].includes(name) || save());
    return null;
  };
})();

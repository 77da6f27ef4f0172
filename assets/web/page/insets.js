// Tells the app how far the notch and the home bar reach into the page, which Flutter does not know in a browser.
(() => {
  const SIDES = ["left", "top", "right", "bottom"], probe = document.createElement("div");
  probe.style.cssText = "position: fixed; visibility: hidden;" + SIDES.map((side) => `padding-${side}: env(safe-area-inset-${side});`).join("");
  document.documentElement.append(probe);

  function tell() {
    const style = getComputedStyle(probe);
    line.tell("insets", SIDES.map((side) => parseFloat(style.getPropertyValue(`padding-${side}`)) || 0));
  }
  new ResizeObserver(tell).observe(probe, { box: "border-box" });
  addEventListener("resize", tell);
  line.on("hello", tell);

  // Flutter replaces the page's viewport, and without this part the insets read as 0.
  new MutationObserver(() => {
    const viewport = document.querySelector("meta[name=viewport]");
    if (viewport && !viewport.content.includes("viewport-fit")) viewport.content += ", viewport-fit=cover";
  }).observe(document.head, { childList: true });
})();

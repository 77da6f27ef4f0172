"""The sheets of an .xlsx file, with the values that the spreadsheet last worked out."""

import datetime
import io
import warnings
import zipfile

from scoring.problems import Refused, problem
from storage.formats.reading import MEGABYTE
from storage.formats.tables.grid import MOST_CELLS, MOST_COLUMNS, Grid, grid_of

LARGEST_UNPACKED, MOST_PARTS = 30 * MEGABYTE, 1000
_LARGEST_READ_WHOLE = 3 * MEGABYTE  # Sheets and their texts are streamed; any other part becomes objects, all at once.
_STREAMED = ("xl/worksheets/sheet", "xl/sharedStrings", "xl/media/")


def read_workbook(data: bytes) -> dict[str, Grid]:
    try:
        import openpyxl
    except ImportError:
        raise Refused(problem("phone.still_arriving")) from None
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive)
        with warnings.catch_warnings(action="ignore"):  # About styles and charts, which do not matter here.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets, cells = {}, 0
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # Programs often write wrong ones.
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                sheets[sheet.title] = grid = grid_of((number, [_text(each) for each in row]) for number, row in rows)
                if (cells := cells + sum(len(line.cells) for line in grid)) > MOST_CELLS:
                    raise Refused(problem("exchange.too_many_cells", columns=MOST_COLUMNS, most=MOST_CELLS))
            return sheets
    except Refused:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise Refused(problem("exchange.workbook")) from None


def _check_size(archive: zipfile.ZipFile) -> None:
    """Python never unpacks more of a part than its entry says."""
    parts = archive.infolist()
    whole = sum(part.file_size for part in parts if not part.filename.startswith(_STREAMED))
    if (
        len(parts) > MOST_PARTS
        or sum(part.file_size for part in parts) > LARGEST_UNPACKED
        or whole > _LARGEST_READ_WHOLE
    ):
        raise Refused(problem("exchange.large_workbook", megabytes=LARGEST_UNPACKED // MEGABYTE))


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime.datetime():
            return (value + datetime.timedelta(milliseconds=500)).isoformat(" ", "seconds")
        case datetime.timedelta():
            return f"{round(value.total_seconds() / 60)} min"
        case float():
            return f"{value:.12g}"
    return str(value)

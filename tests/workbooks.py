"""The smallest .xlsx and .ods files, from their XML."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def packed(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx_sheet(cells):
    """`cells` maps places such as A1 to texts or numbers."""

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    rows = "".join(f"<row>{cell(*each)}</row>" for each in cells.items())
    return f"<worksheet><sheetData>{rows}</sheetData></worksheet>"


def xlsx(**sheets):
    return xlsx_with({}, **sheets)


def xlsx_with(parts, **sheets):
    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{_OFFICE}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    workbook = f'<workbook xmlns:r="{_OFFICE}"><sheets>{listed}</sheets></workbook>'
    book = f'<Relationship Id="b" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    return packed(
        {
            "_rels/.rels": f"<Relationships>{book}</Relationships>",
            "xl/workbook.xml": workbook,
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"xl/worksheets/{name}.xml": xml for name, xml in sheets.items()},
            **parts,
        }
    )


def ods_content(rows, repeats=1):
    def row(texts):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        cells = "".join(cell.format(escape(text)) for text in texts)
        return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'

    table = f'<table:table table:name="Cards">{"".join(map(row, rows))}</table:table>'
    return f"<office:document-content>{table}</office:document-content>"


def ods(content):
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return packed({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})

package export

// An .xlsx workbook is a zip archive of XML files, which are called parts. This file holds the XML
// that is the same in every export.

const (
	xmlHeader          = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>`
	spreadsheetXMLNS   = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationshipsURL   = `http://schemas.openxmlformats.org/officeDocument/2006/relationships`
	relationshipsStart = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	contentTypePrefix  = `application/vnd.openxmlformats-officedocument.spreadsheetml.`
)

// fixedParts are all the parts of a workbook except its one worksheet.
var fixedParts = []struct{ name, content string }{
	{"[Content_Types].xml", contentTypesXML},
	{"_rels/.rels", rootRelationshipsXML},
	{"xl/workbook.xml", workbookXML},
	{"xl/_rels/workbook.xml.rels", workbookRelationshipsXML},
	{"xl/styles.xml", stylesXML},
}

const contentTypesXML = `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
	`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
	`<Default Extension="xml" ContentType="application/xml"/>` +
	`<Override PartName="/xl/workbook.xml" ContentType="` + contentTypePrefix + `sheet.main+xml"/>` +
	`<Override PartName="/xl/styles.xml" ContentType="` + contentTypePrefix + `styles+xml"/>` +
	`<Override PartName="/` + worksheetPath + `" ContentType="` + contentTypePrefix + `worksheet+xml"/>` +
	`</Types>`

const rootRelationshipsXML = relationshipsStart +
	`<Relationship Id="rId1" Type="` + relationshipsURL + `/officeDocument" Target="xl/workbook.xml"/>` +
	`</Relationships>`

const workbookXML = `<workbook ` + spreadsheetXMLNS + ` xmlns:r="` + relationshipsURL + `">` +
	`<sheets><sheet name="Games" sheetId="1" r:id="rId1"/></sheets>` +
	`</workbook>`

const workbookRelationshipsXML = relationshipsStart +
	`<Relationship Id="rId1" Type="` + relationshipsURL + `/worksheet" Target="worksheets/sheet1.xml"/>` +
	`<Relationship Id="rId2" Type="` + relationshipsURL + `/styles" Target="styles.xml"/>` +
	`</Relationships>`

// The styles of cells, by their index in the cellXfs element of stylesXML. Text has a style of
// its own, so that a cell stays text when someone types over it.
const (
	dateStyle = iota + 1
	textStyle
	headerStyle
)

const stylesXML = `<styleSheet ` + spreadsheetXMLNS + `>` +
	`<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd\ hh:mm"/></numFmts>` +
	`<fonts count="2">` +
	`<font><sz val="11"/><name val="Calibri"/></font>` +
	`<font><b/><sz val="11"/><name val="Calibri"/></font>` +
	`</fonts>` +
	`<fills count="2">` +
	`<fill><patternFill patternType="none"/></fill>` +
	`<fill><patternFill patternType="gray125"/></fill>` +
	`</fills>` +
	`<borders count="1"><border/></borders>` +
	`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
	`<cellXfs count="4">` +
	`<xf numFmtId="0" xfId="0"/>` +
	`<xf numFmtId="164" xfId="0" applyNumberFormat="1"/>` +
	`<xf numFmtId="49" xfId="0" applyNumberFormat="1"/>` +
	`<xf numFmtId="0" fontId="1" xfId="0" applyFont="1"/>` +
	`</cellXfs>` +
	`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>` +
	`</styleSheet>`

const (
	worksheetPath = "xl/worksheets/sheet1.xml"

	// worksheetStart comes before the rows. It keeps the header in view, and widens the columns
	// of the date, the player and the marks.
	worksheetStart = `<worksheet ` + spreadsheetXMLNS + `>` +
		`<sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" state="frozen"/>` +
		`</sheetView></sheetViews>` +
		`<cols>` +
		`<col min="1" max="2" width="18" customWidth="1"/>` +
		`<col min="3" max="3" width="34" customWidth="1"/>` +
		`</cols>` +
		`<sheetData>`
	worksheetEnd = `</sheetData></worksheet>`
)

/** Excel's workbooks: XLSX in and out, and XLS in. */
package dev.irefine.formats.excel;

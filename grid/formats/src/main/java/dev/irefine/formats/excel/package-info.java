/** Excel workbooks: imports XLSX and XLS, and exports XLSX. */
package dev.irefine.formats.excel;

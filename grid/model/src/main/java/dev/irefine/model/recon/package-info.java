/** What reconciliation knows of a cell: its candidates, and the judgment between them. */
package dev.irefine.model.recon;

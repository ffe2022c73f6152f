/**
 * What the dialogs of the JupyterLab extension ask the kernel: what a magic takes, what a call of
 * it would do, and what a reconciliation service suggests. Nothing here changes the workspace.
 */
package dev.irefine.magics.dialog;

/**
 * The kernel's side of the JupyterLab extension. Nothing here changes the workspace. A view request
 * is answered with JSON, and a click with the cells that would carry it out.
 */
package dev.irefine.magics.jupyterlab;

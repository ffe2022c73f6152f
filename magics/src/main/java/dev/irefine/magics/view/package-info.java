/**
 * What a notebook shows. The HTML has no scripts, style sheets or theme variables, which Jupyter
 * strips from a notebook that it does not trust; its colours are translucent, to suit any theme.
 */
package dev.irefine.magics.view;

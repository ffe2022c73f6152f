/** Each kind of facet as users see it: its options, its magic and its card. */
package dev.irefine.magics.facet;

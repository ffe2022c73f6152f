/** The user interface of each kind of facet: its options for {@code %facet}, and its display. */
package dev.irefine.magics.facet;

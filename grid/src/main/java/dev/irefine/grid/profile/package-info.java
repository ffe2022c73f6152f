/** What each column holds, at a glance. */
package dev.irefine.grid.profile;

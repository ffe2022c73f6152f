/** Help with a cell that is still being typed, in any front end. */
package dev.irefine.magics.completion;

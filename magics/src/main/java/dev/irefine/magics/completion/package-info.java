/** Tab completion and Shift-Tab help for a cell that is being typed, in any front end. */
package dev.irefine.magics.completion;

/** Keys under which similar texts meet: fingerprints, phonetic codes and languages. */
package dev.irefine.expressions.keys;

/**
 * Beider and Morse's phonetic matching, over the rule files that Commons Codec carries. Its own
 * engine spells out every pronunciation, up to 8,000 of them, where a key needs only the least.
 */
package dev.irefine.grid.text.beidermorse;

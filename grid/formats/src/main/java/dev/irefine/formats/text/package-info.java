/** What the formats of text share: an encoding, positions of lines, and strict decoding. */
package dev.irefine.formats.text;

/** Which encoding some bytes are in: by a name, by what they declare, or by Tika's detector. */
package dev.irefine.formats.encoding;

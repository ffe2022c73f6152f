/** Hadoop's SequenceFile, read and written by Hadoop's own classes in tasks. */
package dev.irefine.connectors.sequence;

/** Files in HDFS, and in the other file systems that Hadoop's client knows. */
package dev.irefine.connectors.hadoop;

/**
 * The engine: column versions as Spark RDDs, and the jobs that read them. This is the only package
 * that names a Spark type, and none shows in its public signatures.
 */
package dev.irefine.engine.spark;

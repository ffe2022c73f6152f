/**
 * Work on a made-up table, which has Java compile the hot loops before a user's table needs them.
 */
package dev.irefine.magics.warmup;

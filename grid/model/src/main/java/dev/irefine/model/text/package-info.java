/**
 * Low-level text utilities: fast searches in bytes, UTF-8, white space, numbers, durations and edit
 * distance.
 */
package dev.irefine.model.text;

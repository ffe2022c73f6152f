/**
 * Programming by example: finds the simplest GREL that turns some inputs into given outputs. Start
 * at {@link dev.irefine.analysis.synthesis.Synthesizer}.
 *
 * <p>Three searches propose the parts that an output could be made of: text, numbers and dates. A
 * fourth joins parts and constants into whole outputs. If no such program gives every example, a
 * condition splits the examples, and each side is searched again.
 *
 * <p>Programs are ranked by cost. A simple step, such as taking the first word, costs about 1.
 * Failing or giving odd text on the table's other rows costs more.
 */
package dev.irefine.analysis.synthesis;

package dev.irefine.expressions.grel.date;

import java.time.OffsetDateTime;

/** A date that was read without a format, with what its text tells of the order of its parts. */
public record ParsedDate(OffsetDateTime date, OrderEvidence evidence) {}

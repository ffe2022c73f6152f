/**
 * Column profiles: the types, distinct and frequent values, and histogram of each column. Start at
 * {@link dev.irefine.analysis.profile.ColumnProfile}.
 */
package dev.irefine.analysis.profile;

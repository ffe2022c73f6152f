/** What each column holds, at a glance. */
package dev.irefine.analysis.profile;

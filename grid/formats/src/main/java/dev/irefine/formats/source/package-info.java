/** Where bytes come from beside a plain file: folders, archives, the web and Hadoop. */
package dev.irefine.formats.source;

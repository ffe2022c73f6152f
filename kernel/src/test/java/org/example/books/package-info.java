/**
 * An example plugin with one extension of most kinds. {@code test_plugins.py} copies it out of the
 * checkout, builds it against an installation and uses it from a notebook.
 */
package org.example.books;

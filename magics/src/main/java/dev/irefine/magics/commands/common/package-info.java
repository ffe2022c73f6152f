/** What the magics of several areas share: their options, and the making of a step. */
package dev.irefine.magics.commands.common;

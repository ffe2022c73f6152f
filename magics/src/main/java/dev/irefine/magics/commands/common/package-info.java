/** What the magics of several areas share: common options, and the code that adds a step. */
package dev.irefine.magics.commands.common;

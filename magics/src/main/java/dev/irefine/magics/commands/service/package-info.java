/** The magics that ask web services, and judge their answers. */
package dev.irefine.magics.commands.service;

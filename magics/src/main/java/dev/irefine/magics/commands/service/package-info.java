/** The magics that call web services: fetching, reconciling, judging and extending. */
package dev.irefine.magics.commands.service;

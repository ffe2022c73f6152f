package dev.irefine.magics.view.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.view.Html;
import java.util.List;

/**
 * The counts of one facet, in each form of output.
 *
 * @param remark a few words under its title, or the empty string
 */
record Card(ObjectNode json, String remark, Html html, List<String> lines) {}

package dev.irefine.magics.view;

/** The inline styles that the views share. Each colour is legible on both light and dark pages. */
public final class Styles {
  public static final String MUTED = "color:#858585";
  public static final String TYPED = "color:#2e9357";
  public static final String ERROR = "color:#e0483e";
  public static final String CHANGED = "background-color:rgba(255,193,7,0.25)";
  public static final String BAR = "background-color:rgba(66,133,244,0.45)";
  public static final String CHOSEN_BAR = "background-color:rgba(245,140,0,0.75)";
  public static final String RULE = "1px solid rgba(128,128,128,0.35)";
  public static final String TABLE = "margin:4px 0;table-layout:auto;border-collapse:collapse";
  public static final String CELL = "text-align:left;vertical-align:top;padding:3px 10px";
  public static final String NUMBER_CELL = "text-align:right;vertical-align:top;padding:3px 10px";

  private Styles() {}
}

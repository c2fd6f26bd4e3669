export { auditPage, decisionPage, forestPlot } from "@evaltrap/charts";

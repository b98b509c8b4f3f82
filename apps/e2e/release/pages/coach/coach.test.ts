import { describeInBrowser } from '../../../src/index.js';
import { siteForSuite } from '../../../test/browser/visit.js';
import { beatCases } from './beat.cases.js';
import { hintCases } from './hint.cases.js';
import { linkCases } from './link.cases.js';
import { marginCases } from './margin.cases.js';

describeInBrowser('learning from a run', () => {
  const site = siteForSuite();
  describe('a puzzle’s link', () => linkCases(site));
  describe('the margin', () => marginCases(site));
  describe('the hint', () => hintCases(site));
  describe('Beat this run, and the end of Practice', () => beatCases(site));
});

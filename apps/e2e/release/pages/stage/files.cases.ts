import { screenshot } from '../../../src/index.js';
import { button } from '../../../test/browser/table.js';
import { expectAccessible } from '../../../test/browser/visit.js';
import { STILL, closeDialog, narration, press } from './controls.js';
import { aRecord, withoutRecords } from './records.js';
import { dropFile, fileOf, replayWhere, watchFile } from '../runs.js';

export function fileCases(site) {
  const good = replayWhere(({ cleared }) => cleared);
  const illegal = { ...good, actions: good.actions.with(2, { type: 'sell', item: 9999 }) };
  const alert = (within) => within.getByRole('alert').filter({ hasText: /\S/ });

  it('that is refused closes the one before, and is named', async () => {
    const page = await site.visit(STILL);
    await watchFile(page, good);
    await dropFile(page, JSON.stringify({ ...good, secret: 'altered' }), 'run.cfreplay');
    await narration(page).waitFor({ state: 'detached' });
    expect(await alert(page.getByRole('main')).innerText()).toMatch(
      /^run\.cfreplay\s+Part of the replay is malformed\. secret$/,
    );
    expect(await button(page, 'Verify it yourself').count()).toBe(0);
    await screenshot(page, 'file-refused');
    await expectAccessible(page);
  });

  it('that does not hold gets the same words in the theatre, in Verify and in Compare', async () => {
    const page = await site.visit(STILL);
    const words =
      /^bad\s+This replay does not hold\. Action 2 breaks the rules\. The squad has no such item\.$/;
    const dialog = page.getByRole('dialog');
    await watchFile(page, good);
    await button(page, 'Compare').click();
    await dialog.locator('input[type=file]').setInputFiles(fileOf(illegal, 'bad'));
    expect(await alert(dialog).innerText()).toMatch(words);
    await closeDialog(page);

    await dropFile(page, JSON.stringify(illegal), 'bad');
    expect(await alert(page.getByRole('main')).innerText()).toMatch(words);
    await button(page, 'Verify it yourself').click();
    expect(await alert(dialog).innerText()).toMatch(words);
    await screenshot(page, 'file-false', false);
  });

  it('is judged in the reader’s language, a race’s record too', async () => {
    const page = await site.visit({ ...STILL, locale: 'ko' });
    const record = aRecord();
    await withoutRecords(site, page);
    const files = [
      illegal,
      { ...good, result: { ...good.result, ochlRemaining: 1 } },
      { ...good, actions: good.actions.slice(0, 3) },
      { ...good, ticket: { ...good.ticket, commitment: '0'.repeat(64) } },
      { ...record, standings: record.standings.toReversed() },
    ];
    await watchFile(page, good);
    for (const [index, file] of files.entries()) {
      await dropFile(page, JSON.stringify(file), `파일${index}`);
      const verdict = page.getByRole('alert').filter({ hasText: `파일${index}` });
      expect(await verdict.innerText()).toMatch(/^[^a-z]*유효하지 않습니다\. [^a-z]+$/i);
    }
  });

  it('is still open, at its moment, after Back', async () => {
    const page = await site.visit(STILL);
    await watchFile(page, good);
    await press(page, 'n', 'n', 'ArrowRight');
    const moment = await narration(page).textContent();
    await page.getByRole('link', { name: 'Chaosforge' }).click();
    await page.waitForURL('/');
    await page.goBack();
    expect(await narration(page).textContent()).toBe(moment);
    await dropFile(page, JSON.stringify(good));
    await narration(page).getByText('The run begins').waitFor();
  });
}

import { button } from '../../../test/browser/table.js';
import { said } from '../account-forms.js';
import { PASSWORD } from '../world.js';

export function signOnCases(world, hurried, provider) {
  const subject = `Linker ${hurried.device}`;

  /** The provider's empty reply keeps the page where it is, for the second press to land on. */
  async function throughProvider({ page, twice }, control) {
    provider.intercept = ({ url }, response) =>
      url.startsWith('/auth?') && response.writeHead(204).end();
    const [asked] = await Promise.all([
      page.waitForResponse((response) => response.url().startsWith(provider.issuer)),
      twice(control, 'startSignOn'),
    ]);
    provider.intercept = undefined;
    await page.goto(`/account/callback${await provider.answer(asked.url(), { subject })}`);
  }

  it('links, signs in through the provider and unlinks once', async () => {
    const owner = await hurried.visit(await world.player(subject));
    const submit = owner.page.getByRole('dialog').locator('[type=submit]');
    await owner.page.goto('/account');
    await owner.twice('Link');
    await owner.fill({ Password: PASSWORD });
    await throughProvider(owner, submit);
    await said(owner.page, 'Linked');

    const guest = await hurried.visit(await world.player());
    await guest.page.goto('/account');
    await throughProvider(guest, 'Continue with Guild ID');
    // The page sends the provider's answer by itself, so only a retry takes a press.
    world.excuseNetwork();
    const lose = (route) =>
      route.request().postData()?.includes('finishSignOn') ? route.abort() : route.continue();
    await button(guest.page, /^Leave it/).waitFor();
    await guest.page.route('**/graphql', lose);
    await throughProvider(guest, /^Leave it/);
    await button(guest.page, 'Try again').waitFor();
    await guest.page.unroute('**/graphql', lose);
    await guest.twice('Try again', 'finishSignOn');
    await said(guest.page, `Signed in as ${subject}`);

    await owner.twice('Unlink');
    await owner.fill({ Password: PASSWORD });
    await owner.twice(submit, 'unlinkIdentity');
    await said(owner.page, 'Not linked.');
  });
}

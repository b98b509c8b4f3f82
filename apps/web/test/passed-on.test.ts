import { passedOn } from '../src/api/passed-on';

const pageRequest = (destination) =>
  new Headers({
    cookie: 'a=1',
    accept: '*/*',
    'sec-fetch-site': 'cross-site',
    'sec-fetch-dest': destination,
  });

it('asks as the visitor for a page that a link from elsewhere opened', () => {
  expect(passedOn(pageRequest('document'))).toEqual({ cookie: 'a=1' });
});

it.each(['image', 'iframe', 'empty'])('says that another origin loaded a page as %s', (kind) => {
  expect(passedOn(pageRequest(kind))).toMatchObject({ 'sec-fetch-site': 'cross-site' });
});

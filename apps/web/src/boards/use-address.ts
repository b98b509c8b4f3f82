import { usePathname, useSearchParams } from 'next/navigation';
import { hrefOf, readAddress, TOP, type Address } from './address';

export interface AddressState {
  readonly address: Address;
  /** Changes part of the address, and goes to the first rows unless the change says which. */
  readonly go: (change: Partial<Address>) => void;
}

/** The address bar holds the whole choice, so a link, a reload and the back button all keep it. */
export function useAddress(): AddressState {
  const path = usePathname();
  const address = readAddress(useSearchParams());
  const go: AddressState['go'] = (change) =>
    history.pushState(
      null,
      '',
      hrefOf(path, { ...address, ...TOP, view: address.view, ...change }),
    );
  return { address, go };
}

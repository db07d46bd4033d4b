import { addressesOf } from './addresses';

const adapter = (address: string, internal = false) => [
  { address, family: 'IPv4' as const, internal },
];
const ADAPTERS = {
  lo: adapter('127.0.0.1', true),
  en5: adapter('169.254.3.3'),
  docker0: adapter('172.17.0.1'),
  'vEthernet (WSL)': adapter('192.168.64.1'),
  'Wi-Fi': adapter('10.4.0.17'),
};

describe('the addresses that players are given', () => {
  it('begin with a real network, and end with an adapter that has found none', () => {
    const hosts = addressesOf('0.0.0.0', 8420, ADAPTERS).map(
      (address) => new URL(address).hostname,
    );
    expect(hosts).toEqual(['10.4.0.17', '192.168.64.1', '172.17.0.1', '169.254.3.3']);
  });

  it("are the one that was named, or with no network this computer's own", () => {
    expect(addressesOf('10.9.9.9', 80, ADAPTERS)).toEqual(['http://10.9.9.9:80/']);
    expect(addressesOf('0.0.0.0', 8420, { lo: ADAPTERS.lo })).toEqual(['http://127.0.0.1:8420/']);
  });
});

// A DNS server on loopback, for HAProxy to ask in place of the machine's.
import dgram from "node:dgram";
import { once } from "node:events";

const HEADER_BYTES = 12;
const TYPE_A = 1;
const NO_SUCH_NAME = 3;

function replyTo(query, address) {
  const questionEnd = query.indexOf(0, HEADER_BYTES) + 5;
  const answers = Number(Boolean(address) && query.readUInt16BE(questionEnd - 4) === TYPE_A);
  const header = [
    query[0],
    query[1],
    0x81,
    0x80 | (address ? 0 : NO_SUCH_NAME),
    0,
    1,
    0,
    answers,
    0,
    0,
    0,
    0,
  ];
  // The question's name, type A, class IN, no time to live, four bytes.
  const record = answers
    ? [0xc0, HEADER_BYTES, 0, TYPE_A, 0, 1, 0, 0, 0, 0, 0, 4, ...address.split(".")]
    : [];
  return Buffer.from([...header, ...query.subarray(HEADER_BYTES, questionEnd), ...record]);
}

/** Gives every name this IPv4 `address`, or without one knows no name. Returns its port. */
export async function startNameServer(t, address) {
  const socket = dgram.createSocket("udp4");
  socket.on("message", (query, from) => socket.send(replyTo(query, address), from.port, from.address));
  await once(socket.bind(0, "127.0.0.1"), "listening");
  t.after(() => socket.close());
  return socket.address().port;
}

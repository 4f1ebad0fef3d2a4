export { Deflate, deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

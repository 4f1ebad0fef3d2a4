export { default as CRC32 } from 'crc-32';

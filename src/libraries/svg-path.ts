export { default as svgpath } from 'svgpath';

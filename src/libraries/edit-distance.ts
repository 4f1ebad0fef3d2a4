export { default as editDistance } from 'damerau-levenshtein';

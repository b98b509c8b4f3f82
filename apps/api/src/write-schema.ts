import { readFile, writeFile } from 'node:fs/promises';
import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaBuilderModule, GraphQLSchemaFactory } from '@nestjs/graphql';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { FEATURES } from './api.module.js';

// Writes schema.graphql from the code, or with --check only compares the two. Needs no database.

const file = new URL('../schema.graphql', import.meta.url);
const builder = await NestFactory.createApplicationContext(GraphQLSchemaBuilderModule, {
  logger: ['error'],
});
const providers = FEATURES.flatMap(
  (feature) => (Reflect.getMetadata('providers', feature) ?? []) as Type[],
);
const schema = await builder.get(GraphQLSchemaFactory).create(providers);
const text = `${printSchema(lexicographicSortSchema(schema))}\n`;

if (!process.argv.includes('--check')) {
  await writeFile(file, text);
} else if ((await readFile(file, 'utf8')) !== text) {
  process.stderr.write('schema.graphql is stale: run `node apps/api/dist/write-schema.js`.\n');
  process.exitCode = 1;
}

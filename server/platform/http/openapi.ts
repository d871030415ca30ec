import swagger, { type SwaggerTransform } from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { LIMITS } from '../../../src/domain/limits';

const KEY_HEADER = {
  type: 'object',
  properties: {
    'Idempotency-Key': {
      type: 'string',
      maxLength: LIMITS.keyLength,
      description: 'Sent again with the same request, it returns the first result. With another, it gets 409.',
    },
    'Idempotency-Attempt': {
      type: 'string',
      maxLength: LIMITS.keyLength,
      description: 'Names this try, so that POST /writes/outcome can call it off.',
    },
    'Refuse-Repeat': {
      type: 'string',
      description: 'With "true", a new request that equals a pending one gets 409.',
    },
  },
};

const FILE_FORM = { type: 'object', required: ['file'], properties: { file: { type: 'string', format: 'binary' } } };

/** Adds what a route reads or sends without a zod schema. */
const transform: SwaggerTransform = (document) => {
  const { schema, url } = jsonSchemaTransform(document);
  const { takesKey, upload } = document.route.config ?? {};
  const responses = (schema?.response ?? {}) as Record<string, unknown>;
  const hasSuccess = Object.keys(responses).some((status) => status === '200' || status === '201');
  return {
    url,
    schema: {
      ...schema,
      ...(takesKey && { headers: KEY_HEADER }),
      ...(upload && { consumes: ['multipart/form-data'], body: FILE_FORM }),
      response: { ...(!hasSuccess && { 200: { type: 'null', description: 'The file itself' } }), ...responses },
    },
  };
};

export async function describeRoutes(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    transform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Amana', version: '1' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } } },
    },
  });
}

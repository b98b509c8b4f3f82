import type { MetadataRoute } from 'next';
import maskable from '@/art/baked/icon-maskable.png';
import small from '@/art/baked/icon-192.png';
import large from '@/art/baked/icon-512.png';
import shell from '@/messages/shell/en.json';
import { THEME_COLOUR } from '@/shell/theme-colour';

const iconOf = ({
  src,
  width,
  height,
}: typeof small): { src: string; sizes: string; type: string } => ({
  src,
  sizes: `${width}x${height}`,
  type: 'image/png',
});

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: shell.name,
    short_name: shell.name,
    description: shell.description,
    start_url: '/',
    display: 'standalone',
    background_color: THEME_COLOUR,
    theme_color: THEME_COLOUR,
    categories: ['games'],
    icons: [iconOf(small), iconOf(large), { ...iconOf(maskable), purpose: 'maskable' }],
  };
}

import type { Lang } from "../words/language.ts";

const en = {
  notFound: (name: string, names: string) =>
    `There is no exercise ${name}. Give one of these, or a folder that has an exercise.toml: ${names}.`,
  unknown: (name: string, names: string) => `There is no exercise ${name}. Give one of these: ${names}.`,
  notEmpty: (folder: string) => `${folder} is already in use, so nothing was written. Name a new folder.`,
  written: (folder: string) =>
    `Wrote ${folder}. Hand out its statement and its skeleton, and then mark with:`,
  cannotRead: (file: string, cause: string) => `${file} cannot be read: ${cause}`,
  notUtf8: "This is not UTF-8. Save the file as UTF-8, or add --encoding windows-1252.",
  notToml: (cause: string) => `This is not TOML: ${cause}`,
  hints: {
    curlyQuotes: 'Write straight quotes ("), and not curly ones.',
    noBreakSpace: "Write plain spaces, and not no-break ones (U+00A0).",
    decimalComma: "Write decimals with a point, as in 1.5.",
    innerQuotes: `Put code that has "quotes" between '''three apostrophes'''.`,
  },
  unknownKey: (key: string) => `No key here is called "${key}".`,
  missingKey: (key: string, value: string) => `"${key}" is missing. It must be ${value}.`,
  mustBe: (key: string, value: string) => `"${key}" must be ${value}.`,
  values: {
    title: "a text in quotes",
    class: "the name of a class, in quotes and with no package",
    wording:
      "a number from 0 up, and less than the points of the smallest task, so that any fault costs more",
    "hand-in": "a table, under [hand-in]",
    package: "a text in quotes",
    tag: "a text in quotes",
    tasks: "one task or more, each under [[tasks]]",
    name: "a text in quotes, and not only digits",
    points: "a number over 0, with no quotes",
    ignore: 'a list of words that the solution prints, such as ["You win"]',
    cases: 'a list of one case or more, such as [{ code = "…" }]',
    code: "Java statements, in quotes",
    input: 'a list of lines, such as ["12", "yes"]',
    random: "a list of whole numbers, such as [3, 9]",
    hidden: "true or false, with no quotes",
  },
  sameName: (name: string) => `Another task is already called "${name}".`,
  uncompiled: (error: string) => `This case does not compile: ${error}`,
  fails: (how: string) => `The solution fails this case. ${how}`,
  fewNumbers: (count: number) => `The solution draws more numbers than "random" has (${count}).`,
  outOfRange: (call: string, number: number) =>
    `"random" has ${number}, which the solution's ${call} cannot give.`,
  unsteady:
    "The solution printed something else when this case was run again. Draw only from ItbRandomizer, and rely on no order in Set.of or Map.of.",
  silent: "This case prints nothing, so it checks nothing. Print its result with System.out.println.",
};

/** What is said to whoever writes an exercise. */
export const EXERCISE_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    notFound: (name, names) =>
      `No existe el ejercicio ${name}. Indica uno de estos, o una carpeta que tenga un exercise.toml: ${names}.`,
    unknown: (name, names) => `No existe el ejercicio ${name}. Indica uno de estos: ${names}.`,
    notEmpty: (folder) =>
      `${folder} ya está en uso, así que no se ha escrito nada. Indica una carpeta nueva.`,
    written: (folder) => `Se ha escrito ${folder}. Reparte su enunciado y su esqueleto, y luego corrige con:`,
    cannotRead: (file, cause) => `No se puede leer ${file}: ${cause}`,
    notUtf8: "Esto no está en UTF-8. Guarda el archivo en UTF-8 o añade --encoding windows-1252.",
    notToml: (cause) => `Esto no es TOML: ${cause}`,
    hints: {
      curlyQuotes: 'Escribe comillas rectas ("), no tipográficas.',
      noBreakSpace: "Escribe espacios normales, no de no separación (U+00A0).",
      decimalComma: "Escribe los decimales con punto, como en 1.5.",
      innerQuotes: `Pon el código que tenga "comillas" entre '''tres apóstrofos'''.`,
    },
    unknownKey: (key) => `Aquí ninguna clave se llama "${key}".`,
    missingKey: (key, value) => `Falta "${key}". Debe ser ${value}.`,
    mustBe: (key, value) => `"${key}" debe ser ${value}.`,
    values: {
      title: "un texto entre comillas",
      class: "el nombre de una clase, entre comillas y sin paquete",
      wording:
        "un número desde 0, y menor que los puntos de la tarea más pequeña, para que cualquier fallo reste más",
      "hand-in": "una tabla, bajo [hand-in]",
      package: "un texto entre comillas",
      tag: "un texto entre comillas",
      tasks: "una tarea o más, cada una bajo [[tasks]]",
      name: "un texto entre comillas, y no solo cifras",
      points: "un número mayor que 0, sin comillas",
      ignore: 'una lista de palabras que escribe la solución, como ["Has ganado"]',
      cases: 'una lista de un caso o más, como [{ code = "…" }]',
      code: "instrucciones de Java, entre comillas",
      input: 'una lista de líneas, como ["12", "sí"]',
      random: "una lista de números enteros, como [3, 9]",
      hidden: "true o false, sin comillas",
    },
    sameName: (name) => `Ya hay otra tarea que se llama "${name}".`,
    uncompiled: (error) => `Este caso no compila: ${error}`,
    fails: (how) => `La solución falla en este caso. ${how}`,
    fewNumbers: (count) => `La solución saca más números de los que tiene "random" (${count}).`,
    outOfRange: (call, number) => `"random" tiene ${number}, que el ${call} de la solución no puede dar.`,
    unsteady:
      "La solución ha escrito otra cosa al repetir este caso. Usa solo el azar de ItbRandomizer, y no dependas del orden de Set.of ni de Map.of.",
    silent:
      "Este caso no escribe nada, así que no comprueba nada. Escribe su resultado con System.out.println.",
  },
  ca: {
    notFound: (name, names) =>
      `No existeix l'exercici ${name}. Indica'n un d'aquests, o una carpeta que tingui un exercise.toml: ${names}.`,
    unknown: (name, names) => `No existeix l'exercici ${name}. Indica'n un d'aquests: ${names}.`,
    notEmpty: (folder) => `${folder} ja està en ús, i per això no s'ha escrit res. Indica una carpeta nova.`,
    written: (folder) =>
      `S'ha escrit ${folder}. Reparteix-ne l'enunciat i l'esquelet, i després corregeix amb:`,
    cannotRead: (file, cause) => `No es pot llegir ${file}: ${cause}`,
    notUtf8: "Això no és en UTF-8. Desa el fitxer en UTF-8 o afegeix --encoding windows-1252.",
    notToml: (cause) => `Això no és TOML: ${cause}`,
    hints: {
      curlyQuotes: 'Escriu cometes rectes ("), no tipogràfiques.',
      noBreakSpace: "Escriu espais normals, no de no separació (U+00A0).",
      decimalComma: "Escriu els decimals amb punt, com a 1.5.",
      innerQuotes: `Posa el codi que tingui "cometes" entre '''tres apòstrofs'''.`,
    },
    unknownKey: (key) => `Aquí cap clau no es diu "${key}".`,
    missingKey: (key, value) => `Falta "${key}". Ha de ser ${value}.`,
    mustBe: (key, value) => `"${key}" ha de ser ${value}.`,
    values: {
      title: "un text entre cometes",
      class: "el nom d'una classe, entre cometes i sense paquet",
      wording:
        "un nombre a partir de 0, i menor que els punts de la tasca més petita, perquè qualsevol error resti més",
      "hand-in": "una taula, sota [hand-in]",
      package: "un text entre cometes",
      tag: "un text entre cometes",
      tasks: "una tasca o més, cadascuna sota [[tasks]]",
      name: "un text entre cometes, i no només xifres",
      points: "un nombre més gran que 0, sense cometes",
      ignore: 'una llista de paraules que escriu la solució, com ara ["Has guanyat"]',
      cases: `una llista d'un cas o més, com ara [{ code = "…" }]`,
      code: "instruccions de Java, entre cometes",
      input: 'una llista de línies, com ara ["12", "sí"]',
      random: "una llista de nombres enters, com ara [3, 9]",
      hidden: "true o false, sense cometes",
    },
    sameName: (name) => `Ja hi ha una altra tasca que es diu "${name}".`,
    uncompiled: (error) => `Aquest cas no compila: ${error}`,
    fails: (how) => `La solució falla en aquest cas. ${how}`,
    fewNumbers: (count) => `La solució treu més nombres dels que té "random" (${count}).`,
    outOfRange: (call, number) => `"random" té ${number}, que el ${call} de la solució no pot donar.`,
    unsteady:
      "La solució ha escrit una altra cosa en repetir aquest cas. Fes servir només l'atzar d'ItbRandomizer, i no depenguis de l'ordre de Set.of ni de Map.of.",
    silent:
      "Aquest cas no escriu res, i per tant no comprova res. Escriu-ne el resultat amb System.out.println.",
  },
};

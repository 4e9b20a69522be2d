schema_version: sumikeshi.v1
# The school that is trying this app. Its name stays in my-app's own notes, and is hidden in the other projects'.
# So do the people whom only my-app knows.
own: { names: [こもれび音楽教室], unlisted: true }
